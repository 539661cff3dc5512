"""A coach for five-card draw. It is handed the rules, and knows no game's classes."""
