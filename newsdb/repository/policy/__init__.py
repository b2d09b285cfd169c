"""What may be sent: the filters, the allowance and the ranking. Delivery and inspection share these."""
