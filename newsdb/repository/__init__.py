"""Every query, a module per subject. Functions are handed a transaction; they never begin or commit one."""
