"""One story to a crowd of capped, ranked subscribers, taken in batches as a push backend would."""
