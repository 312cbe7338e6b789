"""What is shown is what counts, where only a browser can tell."""

from urllib.parse import parse_qs

from playwright.sync_api import expect

from calculators import answer


def seed(phone):
    return parse_qs(phone.query).get("graine")


def test_a_pasted_species_keeps_the_radio_that_it_ticks(visit):
    phone = visit("calculateurs/comportement/")
    phone.type("Espèce", "Spectrum")
    expect(phone.page.locator("[name=reponse]:checked")).to_have_value("-2")
    phone.tap("Fuite ou combat ?")
    assert (phone.facts["reponse"], phone.facts["combat"]) == (-2, False)


def test_each_visit_to_the_encounter_draws_another(visit):
    phone = visit("calculateurs/rencontre/")
    met = [phone.facts["espece"]]
    for is_from_elsewhere in (True, False):
        if is_from_elsewhere:
            phone.follow("a-propos/")
            phone.follow("calculateurs/rencontre/")
        else:
            phone.page.evaluate(
                "[...document.links].find((a) => a.href === location.href.split('?')[0]).click()"
            )
        phone.settle()
        met.append(phone.facts["espece"])
        assert met[-1] != met[-2]
        assert phone.facts == answer("rencontre", phone.query)


def test_a_reload_keeps_the_encounter_that_a_visit_drew(phone):
    phone.open("calculateurs/rencontre/")
    drawn, facts = seed(phone), phone.facts
    assert drawn
    phone.page.reload()
    phone.settle()
    assert (seed(phone), phone.facts) == (drawn, facts)


def test_a_card_sent_from_the_foot_of_a_page_opens_at_its_top(visit):
    phone = visit("calculateurs/creation/?espece=Carapuce")
    phone.tap("Tout lancer")
    phone.touch(phone.control("Ajouter à l’équipe", "link"))
    expect(phone.page.get_by_role("heading", name="Nouveau Pokémon")).to_be_in_viewport(
        timeout=5000
    )


def test_a_capture_gets_its_die_back_with_its_species(visit):
    phone = visit("calculateurs/capture/?espece=Salamèche&niveau=2&baies=7&de=3")
    for text, face in (("Salamèch", ""), ("Salamèche", "3")):
        phone.calculator.locator("[name=espece]").fill(text)
        phone.settle()
        expect(phone.calculator.locator("[name=de]")).to_have_value(face)


def test_a_field_typed_over_with_its_own_text_keeps_the_dice(visit):
    phone = visit("calculateurs/capture/?espece=Salamèche&niveau=2&baies=7&de=3")
    die = phone.calculator.locator("[name=de]").first
    phone.calculator.locator("[name=espece]").fill("Salamèche")
    phone.settle()
    expect(die).to_have_value("3", timeout=1000)
    die.fill("")
    phone.settle()
    expect(die).to_have_value("")
