//! One site's objects, one to a file and with managedFields, as `oc adm inspect` writes them.

use std::io;
use std::path::Path;

use serde_json::{Value, json};

use super::{Method, Site, time};

/// All hosted clusters draw their hosts from one namespace.
const POOL: &str = "host-pool";
const HIVE: &str = "hive.openshift.io/v1";

struct Writer<'a> {
    root: &'a Path,
    site: &'a Site,
}

pub fn write(root: &Path, site: &Site) -> io::Result<()> {
    let writer = Writer { root, site };
    match site.method {
        Method::ImageBased => writer
            .image_based()
            .and_then(|()| writer.zero_touch("ImageClusterInstall")),
        Method::Assisted => writer
            .assisted()
            .and_then(|()| writer.zero_touch("AgentClusterInstall")),
        Method::Hosted => writer.hosted(),
        Method::Hive => writer.hive(),
    }
}

fn condition(of_type: &str, status: bool, reason: &str, message: &str, at: i64) -> Value {
    json!({"type": of_type, "status": if status { "True" } else { "False" }, "reason": reason, "message": message, "lastTransitionTime": time(at)})
}

impl Writer<'_> {
    fn finished(&self) -> Option<i64> {
        self.site.install_seconds.map(|seconds| self.site.started + seconds)
    }

    fn labels(&self) -> Value {
        json!({"gateway": self.site.gateway, "colour": self.site.colour})
    }

    /// `object` has whatever it needs of `metadata`, `spec` and `status`.
    fn put(
        &self,
        api_version: &str,
        kind: &str,
        namespace: Option<&str>,
        name: &str,
        mut object: Value,
    ) -> io::Result<()> {
        let managers = [("manager", "spec"), ("controller", "status")].map(|(manager, part)| {
            json!({"apiVersion": api_version, "fieldsType": "FieldsV1", "fieldsV1": {format!("f:{part}"): owned_fields(&object[part])}, "manager": manager, "operation": "Update", "time": time(self.site.started)})
        });
        let metadata = &mut object["metadata"];
        (
            metadata["name"],
            metadata["creationTimestamp"],
            metadata["managedFields"],
        ) = (name.into(), time(self.site.started).into(), json!(managers));
        (metadata["resourceVersion"], metadata["uid"]) = (
            (1000 + self.site.number).to_string().into(),
            self.site.agent(kind.len() << 8).into(),
        );
        if let Some(namespace) = namespace {
            metadata["namespace"] = namespace.into();
        }
        if kind == "BareMetalHost" && self.site.fault == Some("bmh-double-apply") {
            (
                metadata["managedFields"][0]["manager"],
                metadata["managedFields"][0]["time"],
            ) = ("siteconfig-controller".into(), time(self.site.applied()).into());
        }
        (object["apiVersion"], object["kind"]) = (api_version.into(), kind.into());
        object.sort_all_objects();
        let scope = namespace.map_or("cluster-scoped-resources".to_owned(), |namespace| {
            format!("namespaces/{namespace}")
        });
        let folder = self
            .root
            .join(scope)
            .join(api_version.split('/').next().unwrap_or_default())
            .join(kind.to_lowercase() + "s");
        let mut text = "---\n".to_owned();
        yaml(&object, 0, &mut text);
        std::fs::create_dir_all(&folder)?;
        std::fs::write(folder.join(format!("{name}.yaml")), text)
    }

    fn put_own(&self, api_version: &str, kind: &str, object: Value) -> io::Result<()> {
        self.put(api_version, kind, Some(&self.site.name), &self.site.name, object)
    }

    fn host(&self, namespace: &str, name: &str, index: usize, state: &str, metadata: Value) -> io::Result<()> {
        let online = self.site.fault != Some("bmh-double-apply");
        let bmc = json!({"address": format!("redfish-virtualmedia://198.51.100.{}/redfish/v1/Systems/{name}", self.site.number % 250), "credentialsName": format!("{name}-bmc")});
        let mut status = json!({"errorCount": 0, "errorMessage": "", "operationalStatus": "OK", "poweredOn": online, "provisioning": {"state": state}, "lastUpdated": time(self.site.applied())});
        if let Some(error) = self.site.bmc_error() {
            status["provisioning"]["state"] = "registering".into();
            (status["errorCount"], status["errorMessage"]) = (40.into(), error.into());
            (status["operationalStatus"], status["errorType"]) = ("error".into(), "registration error".into());
        }
        let spec = json!({"online": online, "bmc": bmc, "bootMACAddress": self.mac(index), "automatedCleaningMode": "disabled"});
        self.put(
            "metal3.io/v1alpha1",
            "BareMetalHost",
            Some(namespace),
            name,
            json!({"metadata": metadata, "spec": spec, "status": status}),
        )
    }

    fn mac(&self, host: usize) -> String {
        let [.., a, b, c] = self.site.number.to_be_bytes();
        format!("02:00:{a:02x}:{b:02x}:{c:02x}:{host:02x}")
    }

    fn zero_touch(&self, install_kind: &str) -> io::Result<()> {
        let (name, started, finished) = (self.site.name.as_str(), self.site.started, self.finished());
        let rendered = [install_kind, "BareMetalHost"].map(|kind| json!({"kind": kind, "name": name, "namespace": name, "status": "rendered", "lastAppliedTime": time(self.site.applied())}));
        let mut conditions = [
            "ClusterInstanceValidated",
            "RenderedTemplates",
            "RenderedTemplatesValidated",
            "RenderedTemplatesApplied",
        ]
        .map(|step| condition(step, true, "Completed", "Done", started))
        .to_vec();
        conditions.push(finished.map_or(
            condition("Provisioned", false, "InProgress", "Provisioning cluster", started),
            |at| condition("Provisioned", true, "Completed", "Provisioning completed", at),
        ));
        let spec = json!({"clusterName": name, "baseDomain": "example.com", "clusterImageSetNameRef": "openshift-4.20.3", "nodes": [{"hostName": name, "role": "master"}]});
        self.put_own(
            "siteconfig.open-cluster-management.io/v1alpha1",
            "ClusterInstance",
            json!({"spec": spec, "status": {"conditions": conditions, "manifestsRendered": rendered}}),
        )?;
        self.deployment(
            json!({"clusterInstallRef": {"kind": install_kind, "name": name}}),
            "Running",
        )?;
        let joined = finished.map(|at| {
            ["ManagedClusterJoined", "ManagedClusterConditionAvailable"]
                .map(|step| condition(step, true, "AsExpected", "Joined", at + 60))
                .to_vec()
        });
        let managed = json!({"metadata": {"labels": self.labels()}, "spec": {"hubAcceptsClient": true}, "status": {"conditions": joined.unwrap_or_default()}});
        self.put(
            "cluster.open-cluster-management.io/v1",
            "ManagedCluster",
            None,
            name,
            managed,
        )
    }

    fn deployment(&self, mut spec: Value, power_state: &str) -> io::Result<()> {
        let (name, finished) = (self.site.name.as_str(), self.finished());
        (spec["clusterName"], spec["installed"], spec["clusterMetadata"]) = (
            name.into(),
            finished.is_some().into(),
            json!({"infraID": format!("{name}-x7k2p")}),
        );
        let status = finished.map_or(
            json!({"conditions": [condition("Provisioned", false, "Provisioning", "Installing", self.site.started)]}),
            |at| {
                let conditions = [
                    condition("Provisioned", true, "Provisioned", "Cluster is provisioned", at),
                    condition("Ready", power_state == "Running", power_state, "As it stands", at),
                ];
                json!({"conditions": conditions, "installedTimestamp": time(at), "powerState": power_state})
            },
        );
        self.put_own(
            HIVE,
            "ClusterDeployment",
            json!({"metadata": {"labels": self.labels()}, "spec": spec, "status": status}),
        )
    }

    fn image_based(&self) -> io::Result<()> {
        let (name, booted) = (self.site.name.as_str(), self.site.booted());
        let (reason, message, at) = match (self.finished(), self.site.fault) {
            (Some(at), _) => ("ClusterInstallationSucceeded", "Cluster installation has succeeded", at),
            (None, Some(_)) => (
                "ClusterInstallationTimedOut",
                "Cluster failed to install within the timeout (1h0m0s)",
                booted + 3600,
            ),
            (None, None) => (
                "ClusterInstallationInProgress",
                "Cluster installation is in progress",
                booted,
            ),
        };
        let conditions = [
            condition(
                "RequirementsMet",
                true,
                "HostConfigurationSucceeded",
                "The configuration image is attached",
                booted,
            ),
            condition("Completed", self.finished().is_some(), reason, message, at),
            condition("Failed", self.site.fault.is_some(), reason, message, at),
        ];
        let spec = json!({"bareMetalHostRef": {"name": name, "namespace": name}, "clusterDeploymentRef": {"name": name}, "imageSetRef": {"name": "openshift-4.20.3"}});
        self.put_own(
            "extensions.hive.openshift.io/v1alpha1",
            "ImageClusterInstall",
            json!({"spec": spec, "status": {"bootTime": time(booted), "conditions": conditions}}),
        )?;
        self.host(
            name,
            name,
            0,
            "externally provisioned",
            json!({"annotations": {"image-based-install-managed": ""}}),
        )
    }

    /// `labels` tie it to its host and Machine.
    fn agent(
        &self,
        namespace: &str,
        index: usize,
        deployment_namespace: &str,
        metadata: Value,
        state: &str,
    ) -> io::Result<()> {
        let at = self.site.started + 300;
        let ntp = "Host couldn't synchronize with any NTP server";
        let (info, stage, conditions) = match state {
            "installed" => (
                "Done",
                json!({"currentStage": "Done"}),
                vec![
                    condition("Validated", true, "ValidationsPassing", "Passing", at),
                    condition("Installed", true, "InstallationCompleted", "Done", at + 1500),
                ],
            ),
            "error" => (
                "installation command failed",
                json!({}),
                vec![condition(
                    "Installed",
                    false,
                    "InstallationFailed",
                    "The installation has failed: installation command failed",
                    at,
                )],
            ),
            _ => (
                ntp,
                json!({}),
                vec![
                    condition(
                        "Validated",
                        false,
                        "ValidationsFailing",
                        &format!("The agent's validations are failing: {ntp}"),
                        at,
                    ),
                    condition("Installed", false, "InstallationNotStarted", "Not started", at),
                ],
            ),
        };
        let vendor =
            json!({"manufacturer": "Example", "productName": format!("R{}", 640 + 10 * (self.site.number % 3))});
        let status = json!({"conditions": conditions, "debugInfo": {"state": state, "stateInfo": info}, "progress": stage, "inventory": {"interfaces": [{"macAddress": self.mac(index), "name": "eno1"}], "systemVendor": vendor}});
        let spec = json!({"approved": true, "hostname": format!("{}-{index}", self.site.name), "clusterDeploymentName": {"name": self.site.name, "namespace": deployment_namespace}});
        self.put(
            "agent-install.openshift.io/v1beta1",
            "Agent",
            Some(namespace),
            &self.site.agent(index),
            json!({"metadata": metadata, "spec": spec, "status": status}),
        )
    }

    fn assisted(&self) -> io::Result<()> {
        let (name, started) = (self.site.name.as_str(), self.site.started);
        let (state, host_state, conditions) = match self.finished() {
            Some(at) => (
                "installed",
                "provisioned",
                vec![condition(
                    "Completed",
                    true,
                    "InstallationCompleted",
                    "The installation has completed",
                    at,
                )],
            ),
            None => (
                "insufficient",
                "provisioning",
                vec![condition(
                    "Completed",
                    false,
                    "InstallationNotStarted",
                    "The installation has not yet started",
                    started,
                )],
            ),
        };
        let spec = json!({"clusterDeploymentRef": {"name": name}, "imageSetRef": {"name": "openshift-4.20.3"}, "provisionRequirements": {"controlPlaneAgents": 1}});
        self.put_own(
            "extensions.hive.openshift.io/v1beta1",
            "AgentClusterInstall",
            json!({"spec": spec, "status": {"conditions": conditions, "debugInfo": {"state": state}}}),
        )?;
        if self.site.bmc_error().is_none() {
            self.agent(
                name,
                0,
                name,
                json!({"labels": {"agent-install.openshift.io/bmh": name}}),
                state,
            )?;
        }
        self.host(
            name,
            name,
            0,
            host_state,
            json!({"labels": {"infraenvs.agent-install.openshift.io": name}}),
        )
    }

    fn hosted(&self) -> io::Result<()> {
        let (name, started, finished) = (
            self.site.name.as_str(),
            self.site.started,
            self.finished().unwrap_or_default(),
        );
        let (control_plane, ready) = (format!("clusters-{name}"), 2 - usize::from(self.site.fault.is_some()));
        let history = [
            json!({"state": "Completed", "version": "4.20.3", "startedTime": time(started), "completionTime": time(finished)}),
        ];
        let status = json!({"conditions": [condition("Available", true, "AsExpected", "The hosted control plane is available", started + 400)], "version": {"history": history}});
        let cluster = json!({"metadata": {"labels": self.labels()}, "spec": {"infraID": format!("{name}-x7k2p")}, "status": status});
        self.put(
            "hypershift.openshift.io/v1beta1",
            "HostedCluster",
            Some("clusters"),
            name,
            cluster,
        )?;
        let status = json!({"replicas": ready, "conditions": [condition("Ready", ready == 2, "AsItStands", "Two nodes are wanted", started + 60)]});
        self.put(
            "hypershift.openshift.io/v1beta1",
            "NodePool",
            Some("clusters"),
            name,
            json!({"spec": {"clusterName": name, "replicas": 2}, "status": status}),
        )?;
        for index in 0..2 {
            let (machine, is_up) = (format!("{name}-m{index}"), index < ready);
            let mut spec = json!({"clusterName": format!("{name}-x7k2p"), "infrastructureRef": {"kind": "AgentMachine", "name": machine}});
            if is_up {
                spec["providerID"] = format!("agent://{}", self.site.agent(index)).into();
            }
            let status = if is_up {
                json!({"phase": "Running", "nodeRef": {"name": machine}})
            } else {
                json!({"phase": "Pending"})
            };
            let metadata = json!({"annotations": {"hypershift.openshift.io/nodePool": format!("clusters/{name}")}});
            self.put(
                "cluster.x-k8s.io/v1beta1",
                "Machine",
                Some(&control_plane),
                &machine,
                json!({"metadata": metadata, "spec": spec, "status": status}),
            )?;
            let metadata = json!({"labels": {"agent-install.openshift.io/bmh": machine, "agentMachineRef": machine}, "annotations": {"agentMachineRefNamespace": control_plane}});
            self.agent(
                POOL,
                index,
                &control_plane,
                metadata,
                if is_up { "installed" } else { "error" },
            )?;
            self.host(
                POOL,
                &machine,
                index,
                if is_up { "provisioned" } else { "provisioning" },
                json!({}),
            )?;
        }
        Ok(())
    }

    fn hive(&self) -> io::Result<()> {
        let (name, is_faulty) = (self.site.name.as_str(), self.site.fault.is_some());
        self.deployment(
            json!({"platform": {"ibmcloud": {"region": "eu-de"}}}),
            if is_faulty {
                "WaitingForClusterOperators"
            } else {
                "Running"
            },
        )?;
        let sets = [1, 2, 3].map(|zone| json!({"name": format!("{name}-x7k2p-worker-{}", if is_faulty { 1 } else { zone }), "replicas": 1, "readyReplicas": 1}));
        let pool = json!({"spec": {"name": "worker", "replicas": 3, "clusterDeploymentRef": {"name": name}}, "status": {"replicas": 3, "machineSets": sets}});
        self.put(HIVE, "MachinePool", Some(name), &format!("{name}-worker"), pool)
    }
}

fn owned_fields(value: &Value) -> Value {
    Value::Object(
        value
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, value)| (format!("f:{key}"), owned_fields(value)))
            .collect(),
    )
}

/// In the style of Kubernetes: a list is not indented under its key, and text that looks like another type is quoted.
fn yaml(map: &Value, indent: usize, out: &mut String) {
    for (key, value) in map.as_object().into_iter().flatten() {
        // The first key of a list's item follows its dash.
        out.push_str(&format!(
            "{:1$}{key}:",
            "",
            if out.ends_with("- ") { 0 } else { indent }
        ));
        match value {
            Value::Object(entries) if !entries.is_empty() => {
                out.push('\n');
                yaml(value, indent + 2, out);
            }
            Value::Array(items) if !items.is_empty() => {
                out.push('\n');
                for item in items {
                    out.push_str(&format!("{:indent$}- ", ""));
                    yaml(item, indent + 2, out);
                }
            }
            Value::String(text)
                if text.starts_with(char::is_alphabetic)
                    && !text.contains(": ")
                    && !["True", "False"].contains(&text.as_str()) =>
            {
                out.push_str(&format!(" {text}\n"))
            }
            other => out.push_str(&format!(" {other}\n")),
        }
    }
}
