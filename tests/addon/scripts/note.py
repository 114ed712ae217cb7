from godot import Resource, export, exposed


@exposed
class Note(Resource):
    text = export(str, "blank")

    def __init__(self):
        Note.last_self = self  # holds no reference, so it can tell when the resource has died
