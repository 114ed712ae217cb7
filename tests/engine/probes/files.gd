## Finds the project's files for a probe.


## The path of every resource under [param folder] whose name has that [param ending].
static func under(folder: String, ending: String) -> Array[String]:
	var found: Array[String] = []
	for entry: String in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			found += under(folder + entry, ending)
		elif entry.ends_with(ending):
			found.append(folder + entry)
	return found
