"""Who is enrolled, who may write about them, and what is known of them."""
