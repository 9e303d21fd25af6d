"""`huizhen worker`: a worker alone."""


def worker() -> None:
    """Run only a worker."""
    from worker import main

    main()
