"""How good a rule is: estimated and true costs, and the curves made from them."""
