"""How the sentences of a feature become commands and checks. The words are in tests/steps."""
