"""The menus, and the commands behind them."""
