import sys

import pytest

from playpress.base.region import local_paper


@pytest.fixture
def config(monkeypatch, tmp_path):
    monkeypatch.setenv("PLAYPRESS_CONFIG", str(tmp_path / "settings" / "config.toml"))
    return tmp_path / "settings" / "config.toml"


def test_flags_win_over_the_environment_and_that_over_the_file(cli, config, monkeypatch):
    def advice(*flags):
        return cli("kersplatt", "rules", "--two-sided", *flags).out.splitlines()[-1]

    cli("config", "--paper", "legal", "--ink", "mono", "--flip", "short")
    assert advice().endswith("Legal, 100% (Actual size), two-sided, flip on short edge, black and white.")
    monkeypatch.setenv("PLAYPRESS_PAPER", "a3")
    assert "A3" in advice()
    assert "Letter" in advice("--paper", "letter")


def test_saving_keeps_the_rest_of_the_file(cli, config, write):
    write(config, '\ufeff# The office printer\r\nback-offset = "1,1"\r\nink = "color"\r\n'.encode())
    settings = cli("config", "--back-offset", "-3,1.5", "--json").json["settings"]
    assert (settings["back_offset"], settings["ink"]) == ([-3, 1.5], "colour")
    assert config.read_bytes() == b'# The office printer\r\nback-offset = [-3.0, 1.5]\r\nink = "color"\r\n'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b'"paper" = "a5"  # the tray\n', b'"paper" = "letter"  # the tray\n'),
        (
            b"back_offset = [\n  1, # right\n  2,\n]\n",
            b'back_offset = [\n  1, # right\n  2,\n]\npaper = "letter"\n',
        ),
        (b'paper = [\n  "a4",\n  "a3",\n]\n# end\n', b'paper = "letter"\n# end\n'),
        (b'paper = "a44"\n', b'paper = "letter"\n'),
        (b'[paper]\nname = "a4"\n', b'paper = "letter"\n'),
        (
            b"# Zo\xeb's\nink = 'mono' # no last line break",
            b"# Zo\xeb's\nink = 'mono' # no last line break\npaper = \"letter\"\n",
        ),
        ('# Zoë\npaper = "a4"\n'.encode("utf-16"), '# Zoë\npaper = "letter"\n'.encode("utf-16")),
    ],
)
def test_a_value_good_or_bad_is_replaced_however_it_is_written(cli, config, write, before, after):
    write(config, before)
    assert cli("config", "--paper", "letter", "--json").json["settings"]["paper"] == "letter"
    assert config.read_bytes() == after


def test_every_bad_value_is_named_so_that_one_command_can_replace_them(cli, config, write):
    write(config, 'paper = "a44"\n"ink" = "savr"\n')
    message = cli("config", "--flip", "short", status=1).err
    assert ("config.toml:1" in message, "config.toml:2" in message) == (True, True)
    cli("config", "--paper", "a4", "--ink", "saver")


def test_a_read_only_file_is_left_alone(cli, config, write):
    write(config, 'paper = "a4"\n').chmod(0o444)
    assert "is read-only" in cli("config", "--paper", "letter", status=1).err
    assert config.read_text() == 'paper = "a4"\n'


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_link_is_followed_and_one_to_itself_is_explained(cli, config, write):
    config.parent.mkdir()
    config.symlink_to(config)
    assert cli("config", "--json").json["settings"]["paper"] == "a4"
    assert "Delete the link" in cli("config", "--paper", "letter", status=1).err
    config.unlink()
    config.symlink_to(real := write("dotfiles/playpress.toml", ""))
    cli("config", "--paper", "letter")
    assert (config.is_symlink(), real.read_text()) == (True, 'paper = "letter"\n')


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ('papr = "a4"', 'Did you mean "paper"?'),
        ('ink = "savr"', 'Did you mean "saver"?'),
        ("paper = a4", 'paper = "a4"'),
    ],
)
def test_a_mistake_in_the_file_names_its_line(cli, config, write, line, hint):
    write(config, f"# Mine\n{line}\n")
    message = cli("all", status=1).err
    assert "config.toml:2" in message
    assert hint in message


def test_settings_that_cannot_work_together_are_not_saved_and_a_margin_can_be_undone(cli, config):
    cli("config", "--paper", "a4", "--margin", 100, status=1)
    assert not config.exists()
    cli("config", "--margin", 10)
    assert cli("config", "--margin", "default", "--json").json["settings"]["margin"] is None


def test_a_mistake_in_the_environment_names_the_variable(cli, monkeypatch):
    monkeypatch.setenv("PLAYPRESS_FLIP", "sideways")
    assert "PLAYPRESS_FLIP" in cli("all", status=1).err


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr-CA", "letter"),
        *(
            (f"es_{region}", "letter")
            for region in ("BZ", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PR", "SV", "VE")
        ),
        ("es_AR", "a4"),
        ("es-419", "a4"),
        ("fil_PH", "letter"),
        ("en_GB", "a4"),
        ("C.UTF-8", "a4"),
        ("en_US@rg=dezzzz", "a4"),
    ],
)
def test_the_default_paper_follows_the_region(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_PAPER", locale)
    assert local_paper() == paper
