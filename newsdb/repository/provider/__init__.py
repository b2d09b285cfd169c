"""What only `NewsProvider` needs: `publish`, and recovering from a mistaken one."""
