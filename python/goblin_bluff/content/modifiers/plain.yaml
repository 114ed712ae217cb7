version: 1
kind: modifier
name: Plain
description: Changes nothing, and is proud of it.
order: 1
