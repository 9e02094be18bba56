"""What the games' rules engines share: reading their values, shuffled piles, and playtests."""
