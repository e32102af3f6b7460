"""Changes by hand that look like something harmless, on an estate that real Terraform applied."""
