"""What commands share to speak to a person: progress, plain failures and common options."""
