// For still art that hides all behind it: a software renderer then need not read what is there.
shader_type canvas_item;
render_mode blend_disabled;
