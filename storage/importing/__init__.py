"""What is known already, how copies are joined, and carrying an import out."""
