"""Pairs: only their loads tell which wagons go together."""
