import yaml


class _Loader(yaml.SafeLoader):
    pass


def _marked(loader, context, node):
    return loader.construct_scalar(node.value[-1] if isinstance(node, yaml.SequenceNode) else node)


_Loader.add_multi_constructor("!t", _marked)


def as_an_editor_reads(path):
    """A layout as plain values, in which `!t` marks text."""
    return yaml.load(path.read_text(encoding="utf-8"), _Loader)
