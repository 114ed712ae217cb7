version: 1
kind: modifier
name: Grudge
description: Two calls in a row start a side match.
order: 8
grudge: true
