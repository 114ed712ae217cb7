"""The synthesiser that makes every file under assets/sound."""
