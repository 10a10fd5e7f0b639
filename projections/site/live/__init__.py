"""The live page, drawn for one seat. assets/live.js asks for it again whenever an entry arrives."""
