import pytest

from playpress.job.region import local_paper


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
    assert config.read_text() == '# The office printer\nback_offset = [-3.0, 1.5]\nink = "color"\n'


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
        ("es_MX", "letter"),
        ("fil_PH", "letter"),
        ("en_GB", "a4"),
        ("C.UTF-8", "a4"),
        ("en_US@rg=dezzzz", "a4"),
    ],
)
def test_the_default_paper_follows_the_region(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_PAPER", locale)
    assert local_paper() == paper
