//! What holds for every reader: accounts, regions, errors and the deadline.
