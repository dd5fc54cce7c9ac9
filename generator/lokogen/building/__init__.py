"""From a deck file to finished files. The command, the studio and the Python API all call this."""
