"""The bundled weights, the folders that hold them, and what loads and runs them."""
