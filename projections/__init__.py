"""Read models. They know every game only through its events, facts and sheets."""
