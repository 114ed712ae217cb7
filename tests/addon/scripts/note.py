from godot import Resource, export, exposed


@exposed
class Note(Resource):
    text = export(str, "blank")
