import godot


class _Globals(dict):
    def __missing__(self, name):
        return getattr(godot, name)


@godot.exposed
class Evaluator(godot.RefCounted):
    def evaluate(self, text):
        try:
            return eval(text, {}, _Globals(true=True, false=False, null=None))
        except Exception as error:
            return repr(error)
