"""`NewsProvider` and `NewsSubscriptionEngine`, against the same jobs on the bare driver."""
