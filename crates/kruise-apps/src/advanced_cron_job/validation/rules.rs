kcrd_admission::rules! {
    /// A new object's metadata is valid, and its name has at most 63 letters, digits and hyphens.
    Object METADATA = "advancedcronjob.metadata";
    /// `spec.schedule` is five cron fields, a name such as `@daily`, or `@every` and a duration,
    /// perhaps after `TZ=zone` or `CRON_TZ=zone`. Weekdays run from 0 to 6.
    Object SCHEDULE_VALID = "advancedcronjob.schedule-valid";
    /// `spec.schedule` holds no `TZ` when there is a `spec.timeZone`.
    Object SCHEDULE_TZ_XOR_TIME_ZONE = "advancedcronjob.schedule-tz-xor-time-zone";
    /// `spec.timeZone` is absent, or an IANA zone, spelt in its exact case.
    Object TIME_ZONE_VALID = "advancedcronjob.time-zone-valid";
    /// `spec.startingDeadlineSeconds` is not negative.
    Object STARTING_DEADLINE_NONNEGATIVE = "advancedcronjob.starting-deadline-nonnegative";
    /// Neither history limit is negative.
    Object HISTORY_LIMITS_NONNEGATIVE = "advancedcronjob.history-limits-nonnegative";
    /// `spec.template` holds exactly one kind of job.
    Object ONE_TEMPLATE = "advancedcronjob.one-template";
    /// The Job or the BroadcastJob has a valid pod template. With the gate `TemplateNoDefaults`
    /// it must state each field that Kubernetes would fill in.
    Object TEMPLATE_CORE = "advancedcronjob.template-core";
    /// With an ImageListPullJob, `spec.concurrencyPolicy` is `Replace` or `Forbid`.
    Object IMAGE_CONCURRENCY = "advancedcronjob.image-concurrency", since KruiseV1_9_0;
    /// The ImageListPullJob's selectors follow the rules of an ImagePullJob.
    Object IMAGE_SELECTORS = "advancedcronjob.image-selectors", since KruiseV1_9_0;
    /// The ImageListPullJob has 1 to 255 different, valid image references.
    Object IMAGE_LIST = "advancedcronjob.image-list", since KruiseV1_9_0;
    /// The ImageListPullJob's completion policy is `Always`.
    Object IMAGE_COMPLETION_ALWAYS = "advancedcronjob.image-completion-always", since KruiseV1_9_0;
    /// The ImageListPullJob's deadline is at most 86400 seconds.
    Object IMAGE_DEADLINE_MAX = "advancedcronjob.image-deadline-max", since KruiseV1_9_0;
    /// The ImageListPullJob's deadline is no shorter than its `pullPolicy.timeoutSeconds`.
    Object IMAGE_DEADLINE_COVERS_TIMEOUT = "advancedcronjob.image-deadline-covers-timeout", since KruiseV1_9_0;
    /// The ImageListPullJob has no `ttlSecondsAfterFinished`.
    Object IMAGE_NO_TTL = "advancedcronjob.image-no-ttl", since KruiseV1_9_0;
    /// The name, namespace and uid are unchanged, and no deletion is started by setting its fields.
    /// Each finalizer has a domain or is a standard one, which a create does not demand.
    Update UPDATE_METADATA = "advancedcronjob.update-metadata";
    /// `spec.template` stays as it is, except for an `imageListPullJobTemplate` that it had before.
    Update UPDATE_TEMPLATE_IMMUTABLE = "advancedcronjob.update-template-immutable";
    /// `spec.schedule` names a time that comes, unlike the 30th of February.
    Warning SCHEDULE_COMES = "advancedcronjob.schedule-comes";
    /// The name has at most 52 characters. A Job's or a BroadcastJob's name is this one and the
    /// time, and may have 63.
    Warning NAME_FITS_JOBS = "advancedcronjob.name-fits-jobs";
    /// The cluster would accept the job that the template describes. Kruise does not check its
    /// restart policy, reserved labels, completion policy or parallelism until each start, which
    /// then fails.
    Warning JOB_ACCEPTABLE = "advancedcronjob.job-acceptable";
    /// Each of Kruise's own labels, annotations and variables is where Kruise reads it, with a value
    /// that it knows. `apps.kruise.io/container-launch-priority`, for one, is an annotation of the pod.
    Warning KEY_IGNORED = "advancedcronjob.key-ignored";
    /// The newest job is kept until its slot is past: no history limit is 0, and no
    /// `ttlSecondsAfterFinished` is shorter than both the wait between two slots and
    /// `startingDeadlineSeconds`. Kruise takes a slot without a job for missed, and runs it again.
    Warning RECORD_KEPT = "advancedcronjob.record-kept";
    /// `startingDeadlineSeconds` is not 0, with which every start is too late.
    Warning STARTS_IN_TIME = "advancedcronjob.starts-in-time";
}
