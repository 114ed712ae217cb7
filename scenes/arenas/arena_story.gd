class_name ArenaStory
extends GoblinStory
## A goblin story that is kept in an arena's folder, beside its pictures.


## The picture of that name in the story's own folder. Unlike a preload, it lets a copy of the
## folder compile before Godot has imported the copy's pictures.
func picture(file: String) -> Texture2D:
	return load(get_script().resource_path.get_base_dir().path_join(file))
