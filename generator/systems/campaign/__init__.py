"""Battles linked into a campaign: orders of battle, marches and repairs."""
