"""The painter and the artwork. They make images, and know nothing of a round."""
