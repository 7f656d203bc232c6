"""A backend against labelled explanations."""
