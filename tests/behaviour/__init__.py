"""What users can rely on, an example at a time. Every test runs on each database."""
