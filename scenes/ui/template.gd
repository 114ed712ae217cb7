class_name Template
## Fills in sentences whose values may be anybody's text.

static var _blank := RegEx.create_from_string(r"\{(\w+)\}")


## [param sentence] with each {key} of [param values] replaced. Unlike [method String.format],
## it leaves braces inside a value as they are.
static func fill(sentence: String, values: Dictionary) -> String:
	var filled := ""
	var done := 0
	for blank: RegExMatch in _blank.search_all(sentence):
		filled += sentence.substr(done, blank.get_start() - done)
		filled += str(values.get(blank.get_string(1), blank.get_string()))
		done = blank.get_end()
	return filled + sentence.substr(done)
