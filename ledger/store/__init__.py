"""The journal, its hash chain and its snapshots, on eventsourcing."""
