"""What only `NewsProvider` needs: `publish`, its window, and recovering from a mistaken one."""
