"""The trainer of the logistic models that imitate the annotators of EXPECT."""
