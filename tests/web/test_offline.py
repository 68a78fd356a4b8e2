from playwright.sync_api import expect

from workbench.browser import served

INSTALLED = """() => navigator.serviceWorker.controller ? null : new Promise((resolve) => {
  navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
})"""


def test_one_visit_is_enough_even_in_a_folder_of_a_host(visit, files):
    in_folder = {f"ours/{name}": content for name, content in files.items()}
    with served(in_folder) as address:
        tab = visit(address=address + "ours/", service_workers="allow")
        tab.page.evaluate(INSTALLED)
        manifest = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    tab.reload()  # the server has gone
    failed = []
    tab.page.on("requestfailed", lambda request: failed.append(request.url))
    assert tab.go("#game=twister").spin().startswith(("Left", "Right"))
    expect(tab.go("#try").page.locator("#face")).to_contain_text("Sketch timer")
    tab.go("#make").go("#rules/sketch")
    tab.page.wait_for_load_state("networkidle")
    assert failed == []


def test_an_update_is_offered_and_the_clock_carries_on(visit, files):
    files = dict(files)
    with served(files) as address:
        tab = visit("#game=boggle", address=address, service_workers="allow")
        tab.page.evaluate(INSTALLED)
        tab.press().leap(10_000)
        files["index.html"] = files["index.html"].replace(b">Undo<", b">Take back<")
        files["offline.js"] = files["offline.js"].replace(b'"build":"', b'"build":"next')
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(tab.alert).to_contain_text("new version")
        expect(tab.click("Reload").page.get_by_text("Take back")).to_be_visible()
        expect(tab.headline).to_have_text("2:50")
        assert len(tab.page.evaluate("caches.keys()")) == 1
