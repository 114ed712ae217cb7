class_name Palette
## The game's colours, for what scripts draw or tint.

const INK := Color("1d1226")
const PARCHMENT := Color("f7ead0")
const GOLD := Color("f2b93b")
const RED := Color("c8323f")
const PURPLE := Color("5b2d82")
const GREEN := Color("86c440")
