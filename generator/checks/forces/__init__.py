"""Each side's force can be fielded, set up and supplied, with the counters in the bag."""
