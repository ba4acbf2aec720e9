//! `get` on the kinds that no diagnosis reads, and its options for choosing and printing.

use crate::support::{Folder, NOON, fleetdiag};

fn get(files: &[(&str, &str)], line: &str) -> String {
    let folder = Folder::with(files);
    let words = shlex::split(&format!("get {line} -f {}", folder.path())).unwrap();
    let run = fleetdiag(&words.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(run.status, 0, "{line}: {}", run.err);
    run.out
}

fn cells(table: &str) -> Vec<String> {
    table
        .lines()
        .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

fn list(items: &[String]) -> String {
    format!(
        "apiVersion: v1\nitems:\n{}kind: List\n",
        items.iter().map(|item| format!("- {item}\n")).collect::<String>()
    )
}

#[test]
fn events_come_in_order_of_time_whatever_their_type_or_form() {
    let event = |name: &str, level: &str, time: &str| {
        format!(
            "{{apiVersion: v1, kind: Event, metadata: {{name: {name}, namespace: a, uid: u}}, type: {level}, reason: Pulled, message: said {name}, involvedObject: {{kind: Pod, name: web}}, {time}}}"
        )
    };
    let events = list(&[
        event("a", "Normal", "lastTimestamp: '2026-03-04T11:55:00Z'"),
        event("b", "Warning", "eventTime: '2026-03-04T11:01:00.000000Z'"),
    ]);
    let dump = [NOON, ("namespaces/a/core/events.yaml", &events)];
    let header = "LAST SEEN TYPE REASON OBJECT MESSAGE";
    assert_eq!(
        cells(&get(&dump, "ev -n a")),
        [
            header,
            "59m Warning Pulled pod/web said b",
            "5m Normal Pulled pod/web said a"
        ]
    );
    assert_eq!(get(&dump, "events --field-selector type!=Normal -o name"), "event/b\n");
    let rows = "$ oc get events -n a\n5m   Normal   Pulled   pod/web   late\n9m   Warning   Failed   pod/web   early\n";
    assert_eq!(
        cells(&get(&[("paste.txt", rows)], "events -n a --no-headers")),
        ["9m Warning Failed pod/web early", "5m Normal Pulled pod/web late"]
    );
}

#[test]
fn a_config_map_is_masked_and_a_secret_shows_no_data_in_any_form() {
    let object = |kind: &str, rest: &str| {
        list(&[format!(
            "{{apiVersion: v1, kind: {kind}, metadata: {{name: one, namespace: a, uid: u, annotations: {{copy: plumless}}}}, {rest}}}"
        )])
    };
    let settings = object(
        "ConfigMap",
        r#"data: {mode: fast, db-password: Zq81xTw4, conf: "url: https://u:Kd72mPw9@db.example.com"}"#,
    );
    let secrets = object(
        "Secret",
        "type: Opaque, data: {anything: cGx1bWxlc3M=}, stringData: {other: plumless}",
    );
    let dump = [
        NOON,
        ("namespaces/a/core/configmaps.yaml", &settings),
        ("namespaces/a/core/secrets.yaml", &secrets),
    ];
    let shown = get(&dump, "cm one -o yaml");
    assert!(
        shown.contains("mode: fast")
            && shown.contains("db.example.com")
            && !shown.contains("Zq81")
            && !shown.contains("Kd72"),
        "{shown}"
    );
    assert_eq!(get(&dump, "cm one -o jsonpath={.data.db-password}"), "[redacted]");
    assert_eq!(cells(&get(&dump, "secrets -n a"))[1], "one Opaque 1");
    for format in [
        "yaml",
        "json",
        "wide",
        "jsonpath={..*}",
        "custom-columns=N:.metadata.name,D:.data.*,S:.stringData",
    ] {
        let shown = get(&dump, &format!("secret -o {format}"));
        assert!(
            shown.contains("one") && !["cGx1", "plumless", "anything"].iter().any(|part| shown.contains(part)),
            "{shown}"
        );
    }
}

#[test]
fn a_crd_gives_its_short_name_and_its_columns_and_rows_sort_by_value() {
    let definition = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: gadgets.example.com\n  uid: u\nspec:\n  group: example.com\n  \
        names: {kind: Gadget, plural: gadgets, shortNames: [gd]}\n  scope: Namespaced\n  versions:\n  - name: v1\n    additionalPrinterColumns:\n    \
        - {name: Size, type: integer, jsonPath: .spec.size}\n    - {name: Site, type: string, jsonPath: '.metadata.labels.example\\.com/site'}\n";
    let gadget = |name: &str, size: u32| {
        format!(
            "{{apiVersion: example.com/v1, kind: Gadget, metadata: {{name: {name}, namespace: a, uid: u, labels: {{example.com/site: east}}}}, spec: {{size: {size}}}}}"
        )
    };
    let gadgets = list(&[gadget("big", 10), gadget("small", 9)]);
    let dump = [
        NOON,
        (
            "cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/gadgets.example.com.yaml",
            definition,
        ),
        ("namespaces/a/example.com/gadgets.yaml", &gadgets),
    ];
    assert_eq!(
        cells(&get(&dump, "gd -n a --sort-by .spec.size --show-labels")),
        [
            "NAME SIZE SITE LABELS",
            "small 9 east example.com/site=east",
            "big 10 east example.com/site=east"
        ]
    );
    assert_eq!(
        get(&dump, "crd -o name"),
        "customresourcedefinition.apiextensions.k8s.io/gadgets.example.com\n"
    );
}
