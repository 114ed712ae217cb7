"""What tests in several folders share: driving the real engine."""
