"""Draws comments to label, and corrects a scan's rates by those labels."""
