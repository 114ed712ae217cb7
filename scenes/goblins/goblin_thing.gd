class_name GoblinThing
extends RefCounted
## Another name for [GoblinPropRole], so that stories which declare this type still load.
## @deprecated: Use [GoblinPropRole].

## Its place among the story's props.
var number: int
