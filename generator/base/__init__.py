"""What every layer shares: findings, limits, settings and phrases."""
