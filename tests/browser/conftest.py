import threading

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium, redraws
from tests.browser.phone import SAVE_KEY, SCREEN, Phone


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch_for_tests(playwright)


@pytest.fixture
def new_phone(browser, host):
    phones, drifts = [], []

    def new_phone(**options):
        context = browser.new_context(**SCREEN | {"service_workers": "block"} | options)
        drifts.append(redraws.watch(context))
        phones.append(Phone(context, host.url))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
        assert phone.outside == []
    assert not any(drifts), drifts


@pytest.fixture
def phone(new_phone):
    """A first visit."""
    phone = new_phone()
    yield phone
    assert phone.errors == []


@pytest.fixture
def loading(phone, host):
    """A phone whose engine never comes."""
    released = threading.Event()
    host.interfere = lambda path: ".wasm" in path and not released.wait(60) and 504
    yield phone
    released.set()


@pytest.fixture(scope="session")
def running_phone(browser, published):
    published.reset(published.site)
    phone = Phone(browser.new_context(**SCREEN, service_workers="block"), published.url)
    phone.drifts = redraws.watch(phone.context)
    phone.open("calculateurs/nature/")
    return phone


@pytest.fixture
def visit(running_phone, host):
    """Open a page on a phone whose engine already runs, which saves starting it for each test."""

    def visit(address, save=None):
        running_phone.follow("a-propos/")
        running_phone.page.evaluate("sessionStorage.clear(), localStorage.clear()")
        if save is not None:
            running_phone.page.evaluate(
                "([key, text]) => localStorage.setItem(key, text)", [SAVE_KEY, save]
            )
        running_phone.follow(address)
        if running_phone.calculator.count():
            running_phone.settle()
        return running_phone

    running_phone.taps = 0
    running_phone.errors.clear()
    running_phone.drifts.clear()
    yield visit
    for tab in running_phone.context.pages[1:]:
        tab.close()
    assert running_phone.errors == running_phone.outside == running_phone.drifts == []
