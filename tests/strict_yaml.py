"""Reading YAML as the strictest of other programs would."""

import yaml


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node, deep=False):
        keys = [key.value for key, _ in node.value]
        assert len(keys) == len(set(keys)), f"a key stands twice among {keys}"
        return super().construct_mapping(node, deep)


def read_strictly(text):
    return yaml.load(text, _Loader)
