"""Goblin Bluff: rules, computer players, tables and storage. Runs without Godot."""
